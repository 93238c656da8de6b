/** Shows what `renderMarkdown` made. Nothing else may be passed as `html`. */
export function Prose({ html, className = "" }: { html: string; className?: string }) {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: `renderMarkdown` escapes all HTML and allows only web links
  return <div className={`prose ${className}`.trim()} dangerouslySetInnerHTML={{ __html: html }} />;
}
