"""The speech catalogue, as a terminal uses it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rich.text import Text

from boopuff import speech
from boopuff.cli.terminal.letters import spell
from boopuff.core.errors import BoopuffError


class Voice:
    def __init__(self, language: str, encoding: str) -> None:
        self._encoding = encoding
        catalogue = speech.catalogue(language)
        self.language: str = catalogue["language"]
        self._lines, self._labels = catalogue["lines"], catalogue["labels"]
        self._said: Counter[str] = Counter()

    def label(self, key: str, /, **values: object) -> str:
        text: str = self._labels[key]
        return spell(text, self._encoding).format_map(values)

    def number(self, value: float) -> str:
        return f"{value:.1f}".replace(".", self.label("terminal.decimal_sign"))

    @property
    def is_english(self) -> bool:
        """Actions and refusals are English words already, and a refusal's own message is the more exact."""
        return self.language == speech.LANGUAGES[0]

    def explain(self, error: BoopuffError) -> str:
        return (
            error.message if self.is_english else spell(speech.explain(error, self.language), self._encoding)
        )

    @contextmanager
    def explaining_refusals(self) -> Iterator[None]:
        """A refusal that ends the command gets its message in this language."""
        try:
            yield
        except BoopuffError as error:
            error.message = self.explain(error)
            raise

    def tell(self, keys: Iterable[str], *, asked: bool = False) -> list[Text]:
        """One paragraph for each speaker in turn. Wordings alternate; a lesson comes once, unless asked.

        A line that is marked `screen` tells of tapping, and is left out.
        """
        paragraphs: list[Text] = []
        speaker = None
        for key in keys:
            line, times = self._lines[key], self._said[key]
            self._said[key] += 1
            if line.get("screen") or (line.get("lesson") and times and not asked):
                continue
            if line["voice"] == speaker:
                paragraphs[-1].append(" ")
            elif (speaker := line["voice"]) == "narrator":
                paragraphs.append(Text())
            else:
                name = self.label(f"terminal.{speaker}")
                paragraphs.append(Text.assemble((f"{name[0].upper()}{name[1:]}: ", "bold cyan")))
            paragraphs[-1].append(spell(line["texts"][times % len(line["texts"])], self._encoding))
        return paragraphs
