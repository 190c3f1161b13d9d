// Makes one line heard: by its clip where there is one, else by one of the browser's voices.

import { fetchFile, isUnreachable } from "../ui/fetch";
import { pause } from "../ui/motion";
import { hasNotice, notice } from "../ui/notices";
import { clips, words } from "../ui/words";
import { askForTap, audioContext, runningAudio } from "./audio";
import { speakOnDevice } from "./device-voice";
import type { Utterance } from "./speech";

const KEPT_CLIPS = 40;
const LOAD_WITHIN = 2500;
const UNLOCK_WITHIN = 400;

const decoded: Map<string, Promise<AudioBuffer | null>> = new Map();

/** @param address On the static site it is a range of bytes in a pack, like "3.pack#1200-5400". */
async function fetchClip(address: string) {
  const [file, range] = address.split("#");
  const response = await fetchFile(file);
  if (!range) return response.arrayBuffer();
  const [from, to] = range.split("-").map(Number);
  return (await response.blob()).slice(from, to).arrayBuffer();
}

/** Fetches a line's clip ahead of its turn. Undefined if it has none, and null if that failed. */
export async function loadClip({ key, wording }: Utterance) {
  const file = (await clips())[key]?.[wording]?.[0];
  const context = file && audioContext();
  if (!context) return undefined;
  const address = `clips/${words.catalogue.language}/${file}`;
  const clip =
    decoded.get(address) ??
    fetchClip(address)
      .then((bytes) => context.decodeAudioData(bytes))
      .catch(() => {
        decoded.delete(address);
        return null;
      });
  decoded.delete(address);
  decoded.set(address, clip);
  for (const oldest of [...decoded.keys()].slice(0, -KEPT_CLIPS)) decoded.delete(oldest);
  return clip;
}

/** Resolves when the line has ended or is stopped: to false if it could not be heard, which a notice explains. */
export async function speak(utterance: Utterance, stop: AbortSignal) {
  const clip = await Promise.race([loadClip(utterance), pause(LOAD_WITHIN, stop).then(() => null)]);
  if (stop.aborted) return true;
  if (clip) return playClip(clip, stop);
  const { line, wording } = utterance;
  const outcome = await speakOnDevice(line.texts[wording] ?? "", line.voice, stop);
  if (outcome === "said") return true;
  if (outcome === "blocked") return blocked();
  const unreachable = isUnreachable();
  if (clip === undefined && !unreachable) notice("no_voice", "icon-sound-off", { once: true });
  // A table that has lost its connection says so itself.
  else if (!hasNotice("offline"))
    notice(unreachable ? "no_connection" : "no_clip", "icon-sound-off", { once: true });
  return false;
}

function blocked() {
  askForTap();
  return false;
}

async function playClip(buffer: AudioBuffer, stop: AbortSignal) {
  if (!runningAudio()) await Promise.race([audioContext()?.resume(), pause(UNLOCK_WITHIN)]).catch(() => {});
  if (stop.aborted) return true;
  const sound = runningAudio();
  if (!sound) return blocked();
  const { context, output } = sound;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(output);
  source.start();
  // A phone call suspends the context, and "ended" never comes.
  const ended = new Promise((resolve) => source.addEventListener("ended", resolve));
  await Promise.race([ended, pause(buffer.duration * 1000 + 500, stop)]);
  source.stop();
  source.disconnect();
  return true;
}
