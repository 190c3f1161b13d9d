"""Reads text aloud, with one of Kokoro's voices or one of Piper's."""

import json
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from piper import PiperConfig, PiperVoice, SynthesisConfig
from piper.phonemize_espeak import EspeakPhonemizer

Samples = NDArray[np.float32]

KOKORO = "onnx-community/Kokoro-82M-v1.0-ONNX"
_KOKORO_RATE = 24_000
_KOKORO_VOICE = re.compile(r"[a-z]{2}_[a-z]+")
#: The first letter of a voice's name is its accent.
_ACCENTS = {"a": "en-us", "b": "en-gb-x-rp", "f": "fr", "i": "it"}
_IN_ENGLISH = {"aɪ": "I", "aʊ": "W", "eɪ": "A", "ɔɪ": "Y", "dʒ": "ʤ", "tʃ": "ʧ", "ɚ": "əɹ", "n̩": "ᵊn"}
#: Kokoro learnt these sounds under other signs than eSpeak writes.
_KOKORO_SIGNS = {
    "en-us": _IN_ENGLISH | {"oʊ": "O", "ɜːɹ": "ɜɹ", "ɜː": "ɜɹ", "ː": "", "ɾ": "T", "ʔ": "t"},
    "en-gb-x-rp": _IN_ENGLISH | {"əʊ": "Q", "eə": "ɛː", "iə": "ɪə"},
    "fr": {},
    "it": {"dʒ": "ʤ", "tʃ": "ʧ", "dz": "ʣ", "ts": "ʦ", "ʲ": "", "ʎ": "ʎj"},
}


class Reading(NamedTuple):
    samples: Samples
    rate: int


class Readers(NamedTuple):
    #: Where Kokoro's voice files lie, like `af_heart.bin`. None takes them from the hub.
    folder: Path | None
    threads: int

    def read(self, reader: str, text: str, speed: float) -> Reading:
        if _KOKORO_VOICE.fullmatch(reader):
            return _read_with_kokoro(self, reader, text, speed)
        piper = _piper(reader, self.threads)
        sentences = piper.synthesize(text, SynthesisConfig(length_scale=1 / speed))
        samples = np.concatenate([sentence.audio_float_array for sentence in sentences])
        return Reading(samples, piper.config.sample_rate)


def phonemes(text: str, accent: str) -> str:
    # eSpeak would run the words on both sides of an ellipsis together.
    sentences = _espeak().phonemize(accent, re.sub(r"…|\.\.\.", ",", text))
    return " ".join(map("".join, sentences))


@cache
def _read_with_kokoro(readers: Readers, reader: str, text: str, speed: float) -> Reading:
    """Kept, since characters who share a reader often share a line."""
    accent, numbers = _ACCENTS[reader[0]], _kokoro_alphabet()
    signs = phonemes(text, accent)
    for espeaks, kokoros in _KOKORO_SIGNS[accent].items():
        signs = signs.replace(espeaks, kokoros)
    tokens = [numbers[sign] for sign in signs if sign in numbers]
    name = f"{reader}.bin"
    file = readers.folder / name if readers.folder else hf_hub_download(KOKORO, f"voices/{name}")
    # A voice has one style for each length of text.
    styles = np.fromfile(file, np.float32).reshape(-1, 1, 256)
    inputs = {
        "input_ids": np.array([[0, *tokens, 0]], np.int64),
        "style": styles[len(tokens)],
        "speed": np.array([speed], np.float32),
    }
    return Reading(_kokoro(readers.threads).run(None, inputs)[0][0], _KOKORO_RATE)


@cache
def _espeak() -> EspeakPhonemizer:
    return EspeakPhonemizer()


@cache
def _kokoro_alphabet() -> dict[str, int]:
    return dict(json.loads(Path(hf_hub_download(KOKORO, "tokenizer.json")).read_bytes())["model"]["vocab"])


@cache
def _kokoro(threads: int) -> onnxruntime.InferenceSession:
    return _network(hf_hub_download(KOKORO, "onnx/model.onnx"), threads)


@cache
def _piper(name: str, threads: int) -> PiperVoice:
    """`name` is a model's file, or a voice of rhasspy/piper-voices."""
    model, config = name, f"{name}.json"
    if not name.endswith(".onnx"):
        locale, speaker, quality = name.split("-")
        path = f"{locale.split('_')[0]}/{locale}/{speaker}/{quality}/{name}.onnx"
        model, config = (hf_hub_download("rhasspy/piper-voices", path + end) for end in ("", ".json"))
    return PiperVoice(_network(model, threads), PiperConfig.from_dict(json.loads(Path(config).read_bytes())))


def _network(file: str, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    return onnxruntime.InferenceSession(file, options, ["CPUExecutionProvider"])
