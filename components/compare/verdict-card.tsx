import { Play } from "lucide-react";
import { type Comparison, type Direction, gradeOf } from "@/core/diff/comparison";
import { excerptOf } from "@/core/highlight/highlight";
import type { Json } from "@/core/json/value";
import { writeJson } from "@/core/json/write";
import { readSourceFile } from "@/core/registry/source-file";
import type { ValidateOptions } from "@/core/schema/options";
import { playgroundRoute } from "@/core/share/link";
import { describeVerdict } from "@/i18n/changes";
import { siteAddress } from "../addresses";
import { CodeLines } from "../source/code-lines";
import { ScrollBox } from "../ui/scroll-box";
import { Sentence } from "../ui/sentence";
import { useComparing } from "./context";
import { LOOKS } from "./grade-mark";

interface Props {
  comparison: Comparison;
  direction: Direction;
}

const MAX_LINES = 2000;

export function VerdictCard({ comparison, direction }: Props) {
  const { language, text, words } = useComparing();
  const side = comparison[direction];
  const grade = gradeOf(side);
  const { Icon, tone } = LOOKS[grade];
  return (
    <section
      aria-label={words.directions[direction]}
      data-verdict={side.verdict}
      className="card flex flex-col overflow-hidden"
    >
      <div className={`px-4 py-3 ${tone}`}>
        <h3 className="text-xs font-medium">
          <span className="font-semibold">{words.directions[direction]}</span> · {text.questions[direction]}
        </h3>
        <p className="mt-1 flex items-center gap-2 text-xl font-semibold tracking-tight">
          <Icon className="size-5" />
          {words.grades[grade]}
        </p>
      </div>
      <p className="px-4 py-3 text-sm text-soft">
        <Sentence text={describeVerdict(comparison, direction, language)} />
      </p>
      {side.verdict === "breaking" && (
        <Proof comparison={comparison} direction={direction} example={side.example} formats={side.formats} />
      )}
    </section>
  );
}

function Proof({
  comparison: { from, to },
  direction,
  example,
  formats,
}: Props & { example: Json; formats: ValidateOptions["formats"] }) {
  const { locale, text } = useComparing();
  const json = writeJson(example, 2);
  const label = direction === "backward" ? text.onlyOld : text.onlyNew;
  const sides = [
    { target: to?.target, label: text.tryNew },
    { target: from?.target, label: text.tryOld },
  ];
  // First the version that rejects it, where the playground says why.
  if (direction === "forward") sides.reverse();
  return (
    <>
      <p className="eyebrow border-t px-4 pt-3">{label}</p>
      <ScrollBox label={label} className="max-h-64">
        <CodeLines excerpt={excerptOf(readSourceFile("example.json", json), 1, MAX_LINES)} />
      </ScrollBox>
      <p className="mt-auto flex flex-wrap gap-2 border-t px-4 py-3 print:hidden">
        {sides.map(
          ({ target, label }, index) =>
            target && (
              <a
                key={label}
                href={siteAddress(playgroundRoute(locale, target, { text: json, formats }))}
                className="button max-sm:w-full"
              >
                {index === 0 && <Play className="text-accent" />}
                {label}
              </a>
            ),
        )}
      </p>
    </>
  );
}
