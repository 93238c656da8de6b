/** A text that may wrap where `at` matches. */
export function Breakable({ text, at }: { text: string; at: RegExp }) {
  return text.split(at).flatMap((part, index) => (index > 0 ? [<wbr key={index} />, part] : part));
}
