import type { ReactElement, ReactNode } from "react";
import { PosterGrid } from "~/ui/poster-grid";

export interface AuthPageProps {
  title: string;
  subtitle?: ReactNode;
  children: ReactNode;
}

/** The form, beside six pictures on a wide screen. */
export function AuthPage({ title, subtitle, children }: AuthPageProps): ReactElement {
  return (
    <div className="mx-auto grid w-full max-w-[70rem] flex-1 items-start gap-16 px-4 py-8 lg:grid-cols-2 lg:items-center lg:py-12">
      <div className="mx-auto flex w-full max-w-[25rem] flex-col gap-5">
        <div>
          <p className="mb-2 text-sm font-semibold text-berry">connect, create, grow</p>
          <h1 className="text-[2rem]">{title}</h1>
          {subtitle && <p className="mt-2 text-muted">{subtitle}</p>}
        </div>
        {children}
      </div>
      <div className="hidden lg:block">
        <PosterGrid />
      </div>
    </div>
  );
}
