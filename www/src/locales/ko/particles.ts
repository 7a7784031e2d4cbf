// A Korean particle's form depends on the last sound of the word before it, as that is read aloud.

type Ending = "vowel" | "rieul" | "consonant";

const FIRST_SYLLABLE = 0xac00;
const FINALS = 28;
const RIEUL = 8;

function endingOfNumber(digits: string): Ending {
  if (/[178]$/.test(digits)) return "rieul";
  if (/[2459]$/.test(digits)) return "vowel";
  // A round number ends in its unit. Of those only 조, 해 and 자 end in a vowel.
  const zeros = /[1-9](0+)$/.exec(digits)?.[1]?.length ?? 0;
  return [3, 5, 6].includes(zeros >> 2) ? "vowel" : "consonant";
}

function endingOfLatin(word: string): Ending {
  // One letter, or a word with no vowel, is spelled out: 엘, 알, 엠, 엔.
  const spelled = word.length === 1 || !/[aeiouy]/.test(word);
  if ((spelled ? /[lr]$/ : /le?$/).test(word)) return "rieul";
  return (spelled ? /[mn]$/ : /([mn]e?|ng|[aeiou]c?[kp])$/).test(word) ? "consonant" : "vowel";
}

/** Where the reading is unknown, as of an emoji, Korean takes the form that follows a vowel. */
function endingOf(text: string): Ending {
  const word = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Cc})\]"'”’]+$/u, "");
  if (/[가-힣]$/.test(word)) {
    const final = (word.charCodeAt(word.length - 1) - FIRST_SYLLABLE) % FINALS;
    return final === 0 ? "vowel" : final === RIEUL ? "rieul" : "consonant";
  }
  const digits = /\d[\d,]*$/.exec(word)?.[0];
  if (digits) return endingOfNumber(digits.replaceAll(",", ""));
  const letters = /[a-z]+$/.exec(word)?.[0];
  return letters ? endingOfLatin(letters) : "vowel";
}

function particle(afterConsonant: string, afterVowel: string, afterRieul = afterConsonant) {
  const forms = { consonant: afterConsonant, vowel: afterVowel, rieul: afterRieul };
  return (word: string | number): string => word + forms[endingOf(String(word))];
}

export const 을 = particle("을", "를");
export const 이 = particle("이", "가");
export const 은 = particle("은", "는");
export const 로 = particle("으로", "로", "로");
