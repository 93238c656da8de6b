import type { PassedOverFile } from "../../registry/registry";
import type { Hit } from "../finding";

export function doubtfulFile({ reason }: PassedOverFile): Hit[] {
  return reason === "in-doubt" ? [{ code: "in-doubt", at: "" }] : [];
}
