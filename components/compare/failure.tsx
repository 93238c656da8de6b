import { Button } from "../ui/button";
import { useComparing } from "./context";

export function Failure({ children, onRetry }: { children: string; onRetry(): void }) {
  const { text } = useComparing();
  return (
    <p role="alert" className="notice tone-bad flex flex-wrap items-center justify-between gap-3">
      {children}
      <Button onClick={onRetry}>{text.retry}</Button>
    </p>
  );
}
