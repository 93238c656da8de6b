import type { Comparison, Reached } from "@/core/diff/comparison";
import type { Namer } from "@/core/diff/groups";
import { pageAddress } from "../addresses";
import { useComparing } from "./context";
import { useFolded } from "./use-folded";
import { ViewLink } from "./view-link";

interface Props {
  nameOf: Namer;
  /** A schema that is compared here leads to its comparison, and any other to its page. */
  targets: ReadonlySet<string>;
}

export function Impact({ comparison: { impact, impactTruncated }, ...props }: Props & { comparison: Comparison }) {
  const { text } = useComparing();
  if (impact.length === 0) return <p className="notice">{text.noImpact}</p>;
  return (
    <div className="card divide-y overflow-hidden">
      <Users title={text.reaches} users={impact.filter(({ uses }) => uses === "new")} {...props} />
      <Users title={text.stillOld} users={impact.filter(({ uses }) => uses === "old")} {...props} />
      {impactTruncated && <p className="px-4 py-2 text-sm text-muted">{text.nearestOnly}</p>}
    </div>
  );
}

function Users({ title, users, nameOf, targets }: Props & { title: string; users: readonly Reached[] }) {
  const { locale, view, text } = useComparing();
  const { items, more } = useFolded(users, 24);
  if (users.length === 0) return null;
  const className = "badge py-1 wrap-anywhere hover:border-accent";
  return (
    <div>
      <h3 className="eyebrow px-4 pt-3">{title}</h3>
      <ul className="flex flex-wrap gap-2 px-4 py-3">
        {items.map((user) => {
          const label = (
            <>
              <code className="text-accent">{nameOf(user)}</code>{" "}
              {!user.direct && <span className="shrink-0 font-normal text-muted">{text.indirect}</span>}
            </>
          );
          return (
            <li key={user.target}>
              {targets.has(user.target) ? (
                <ViewLink to={{ ...view, show: user.target }} className={className}>
                  {label}
                </ViewLink>
              ) : (
                <a href={pageAddress(locale, user.path, user.slug)} className={className}>
                  {label}
                </a>
              )}
            </li>
          );
        })}
      </ul>
      {more}
    </div>
  );
}
