import { documentOf, nodeOf, route } from "@/server/api/route";
import { healthReport } from "@/server/health-report";

export const GET = route((call) => {
  // A file that can't be read has no subschemas, but it does have a finding.
  const place = call.query.get("pointer") ? nodeOf(call) : { document: documentOf(call), pointer: "" };
  return healthReport(call.site, place, call.locale);
});
