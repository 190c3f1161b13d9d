// Which of a device's voices sound best. The facts are those that github.com/readium/speech has gathered.

export type Voice = Pick<SpeechSynthesisVoice, "name" | "voiceURI" | "lang" | "localService" | "default">;

/** Apple's Eloquence and joke voices, which Safari lists first, and eSpeak. Apple translates some of the names. */
const ROBOTIC = new RegExp(
  "eloquence|espeak|^(Eddy|Flo|Grandma|Grandpa|Oma|Opa|Jacques|Reed|Rocko|Sandy|Shelley|Albert|Bad News|Bahh|" +
    "Bells|Boing|Bubbles|Cellos|Fred|Good News|Jester|Junior|Kathy|Organ|Ralph|Superstar|Trinoids|Whisper|" +
    "Wobble|Zarvox)\\b",
  "i",
);
/** The best first: the makers' marks of quality, then Apple's and Microsoft's better everyday voices. */
const GOOD = [
  /premium|natural/i,
  /enhanced|erweitert|google/i,
  /\b(Petra|Anna|Katja|Hedda|Audrey|Aurélie|Amélie|Thomas|Hortense|Julie|Samantha|Daniel|Zira|Hazel)\b/i,
];

/** Android writes "de_DE", and its Firefox "deu-DEU-f00". */
function localeOf(tag: string) {
  const [language, region] = tag.split(/[-_]/);
  try {
    return new Intl.Locale(language ?? "", region?.length === 2 ? { region } : {}).maximize();
  } catch {
    return undefined;
  }
}

/**
 * The voices that speak a language, the best first.
 * @param ownTags The user's languages, as the browser gives them.
 */
export function bestVoices<V extends Voice>(voices: V[], language: string, ownTags: readonly string[]) {
  const home = ownTags.map(localeOf).find((own) => own?.language === language) ?? localeOf(language);
  /** What counts, the weightiest first. */
  function merits({ name, voiceURI, lang, localService, default: isDefault }: V) {
    const description = `${name} ${voiceURI}`;
    return [
      !ROBOTIC.test(description),
      // A voice on the device works offline, and sends nothing anywhere.
      localService,
      ...GOOD.map((mark) => mark.test(description)),
      // Android lists regions that are not installed, and the user's own most likely is.
      localeOf(lang)?.region === home?.region,
      isDefault,
    ];
  }
  const score = (voice: V) => merits(voice).reduce((sum, merit) => 2 * sum + (merit ? 1 : 0), 0);
  return voices
    .filter(({ lang }) => localeOf(lang)?.language === language)
    .sort((a, b) => score(b) - score(a));
}
