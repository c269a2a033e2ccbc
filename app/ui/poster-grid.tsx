import type { ReactElement } from "react";
import posters from "./posters.svg?url";

const COLUMNS = [
  { offset: "mt-12", names: ["travel", "music"] },
  { offset: "", names: ["food", "style"] },
  { offset: "mt-20", names: ["art", "photo"] },
];

/** Six drawings of what creators make. They are decoration, not anyone's posts. */
export function PosterGrid(): ReactElement {
  return (
    <div className="grid grid-cols-3 gap-3 md:gap-4" aria-hidden="true">
      {COLUMNS.map(({ offset, names }) => (
        <div key={offset} className={`flex flex-col gap-3 md:gap-4 ${offset}`}>
          {names.map((name) => (
            <svg key={name} viewBox="0 0 180 260" className="w-full rounded-[20px] shadow-float">
              <use href={`${posters}#${name}`} />
            </svg>
          ))}
        </div>
      ))}
    </div>
  );
}
