import { type Locale, wordsFor } from "@/i18n/locales";
import { PasteForm } from "./paste-form";

/** The home page's way into the playground. Its words are picked here, so that the browser gets no dictionary. */
export function PasteBox({ locale }: { locale: Locale }) {
  const { pasteBox, privacy, badFile } = wordsFor(locale).playground;
  return (
    <section aria-labelledby="paste-title" className="card needs-script self-start p-5">
      <h2 id="paste-title" className="text-lg font-semibold tracking-tight">
        {pasteBox.title}
      </h2>
      <p className="mt-1 mb-4 text-sm text-soft">{pasteBox.intro}</p>
      <PasteForm locale={locale} words={{ ...pasteBox, privacy }} badFile={badFile} />
    </section>
  );
}
