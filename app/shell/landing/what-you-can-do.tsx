import type { ReactElement } from "react";
import { Icon } from "~/ui/icon";

const THINGS = [
  {
    icon: "camera",
    title: "Post your work",
    text: "Photos and videos straight from your phone, with hashtags in any script. You choose who sees each one.",
  },
  {
    icon: "users",
    title: "Find your people",
    text: "Meet creators by category, city, language and audience size, and see why each is a good match.",
  },
  {
    icon: "message-circle",
    title: "Talk it over",
    text: "Live messages with your connections. Strangers wait in Requests until you say so.",
  },
  {
    icon: "calendar-check",
    title: "Learn, or mentor",
    text: "Book a one-to-one session in your own time zone, or publish your hours and guide others.",
  },
] as const;

export function WhatYouCanDo(): ReactElement {
  return (
    <section className="flex flex-col gap-6">
      <h2 className="text-3xl">One place for the whole craft</h2>
      <ul className="grid gap-4 sm:grid-cols-2 lg:grid-cols-4">
        {THINGS.map(({ icon, title, text }) => (
          <li key={title} className="card flex flex-col gap-2 p-5">
            <span className="mb-2 grid size-11 place-items-center rounded-full bg-berry-soft text-berry">
              <Icon name={icon} />
            </span>
            <h3 className="text-lg">{title}</h3>
            <p className="text-[0.9375rem] text-muted">{text}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
