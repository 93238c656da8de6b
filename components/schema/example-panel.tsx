import { Play } from "lucide-react";
import type { SchemaPageModel } from "@/core/pages/schema-page";
import { type Locale, wordsFor } from "@/i18n/locales";
import { viewAddress } from "../addresses";
import { CodeLines } from "../source/code-lines";
import { CopyButton } from "../ui/copy-button";
import { ScrollBox } from "../ui/scroll-box";

export function ExamplePanel({ page: { example, target }, locale }: { page: SchemaPageModel; locale: Locale }) {
  const text = wordsFor(locale).schema.example;
  const { excerpt, text: json } = example ?? {};
  const title = example?.generated ? text.generated : text.title;
  return (
    <div className="card overflow-hidden">
      <div className="flex items-center gap-1 border-b py-1.5 pr-1.5 pl-4">
        <h2 className="mr-auto text-sm font-semibold">{title}</h2>
        {json && <CopyButton text={json} label={text.copy} copiedLabel={wordsFor(locale).site.copied} />}
        <a href={viewAddress(locale, "playground", { schema: target })} className="button button-primary print:hidden">
          <Play className="size-3.5" />
          {text.tryIt}
        </a>
      </div>
      {excerpt ? (
        <ScrollBox label={title} className="max-h-72 *:text-xs">
          <CodeLines excerpt={json ? excerpt : { ...excerpt, lines: [...excerpt.lines, [["…"]]] }} />
        </ScrollBox>
      ) : (
        <p className="px-4 py-3 text-sm text-muted">{text.none}</p>
      )}
    </div>
  );
}
