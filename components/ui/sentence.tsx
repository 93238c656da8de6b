/** A dictionary's sentence, with what stands between backticks shown as code. */
export function Sentence({ text }: { text: string }) {
  return text.split(/`([^`]+)`/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <code key={index} className="inline-code">
        {part}
      </code>
    ),
  );
}
