// Speaks with a voice that is on this device. No words are ever given to an online one.

const synthesis = window.speechSynthesis;
// Browsers list their voices only some time after they are first asked.
synthesis?.getVoices();

function voiceFor(language) {
  const tagOf = (voice) => voice.lang.replace("_", "-").toLowerCase();
  const wanted = language === "en" ? "en-gb" : language.toLowerCase();
  const local = (synthesis?.getVoices() ?? []).filter((voice) => voice.localService);
  const alike = local.filter((voice) => tagOf(voice).split("-")[0] === wanted.split("-")[0]);
  const exact = alike.filter((voice) => tagOf(voice) === wanted);
  return alike.find((voice) => voice.default) ?? exact[0] ?? alike[0];
}

export const hush = () => synthesis?.cancel();

/** A promise that is kept when the words end, or null if there is no voice for them. */
export function speak(words, language, volume = 1) {
  const voice = voiceFor(language);
  if (!voice) return null;
  const utterance = Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang, volume, rate: 0.9 });
  return new Promise((resolve) => {
    utterance.onend = utterance.onerror = resolve;
    synthesis.speak(utterance);
  });
}

addEventListener("pagehide", hush);
