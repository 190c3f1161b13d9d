// What browser tests and benchmarks reach inside the built page, by `await loadInternals()`. Play never loads it.

export { loadBackend } from "./backends";
export { forgetLessons } from "./family/progress";
export { audioContext, runningAudio } from "./sound/audio";
export { EFFECTS } from "./sound/effects";
export { LEVEL } from "./sound/music";
export { partsOf, TUNES } from "./sound/score";
export { hush, reply, say } from "./sound/speech";
export { playParts } from "./sound/synth";
export { loadClip } from "./sound/voice";
export { addCaption, portraitOf } from "./ui/caption";
export { clearNotice, notice } from "./ui/notices";
export { lastVariants, remember, settings } from "./ui/settings";
export { clips, loadWords } from "./ui/words";
