import type { z } from "zod";
import { DAY } from "~/common/time";
import { openPublicPage, saveProfile } from "~/features/profiles/index.server";
import { CATEGORIES, type profileSchema } from "~/features/profiles/schema";
import type { Viewer } from "~/platform/viewer.server";
import { withArtwork } from "./artwork.server";
import type { Demo } from "./demo.server";

type Input = z.input<typeof profileSchema>;

const PLACES = [
  ["Mumbai", "Marathi"],
  ["Bengaluru", "Kannada"],
  ["Delhi", "Hindi"],
  ["Chennai", "Tamil"],
  ["Kolkata", "Bengali"],
  ["Hyderabad", "Telugu"],
  ["Pune", "Marathi"],
  ["Kochi", "Malayalam"],
  ["Jaipur", "Hindi"],
  ["Ahmedabad", "Gujarati"],
  ["Chandigarh", "Punjabi"],
] as const;

/** A bio, and the categories that go with it. */
const NICHES = [
  [
    "Street food, one lane at a time. If it costs under ₹100, I have reviewed it.",
    "Foodie",
    "Travel",
  ],
  ["Home workouts for people with no time and no equipment.", "Fitness", "Health"],
  ["Slow travel by sleeper class. 19 states so far.", "Travel", "Photography"],
  ["Honest reviews of phones under ₹20,000. No unboxing drama.", "Tech Reviews", "Tech Talk"],
  ["Handloom saris, thrifted jackets and ways to wear both.", "Style", "Sustainability"],
  ["पैसों की बात, आसान भाषा में। SIP, टैक्स और बजट।", "Finance", "Education"],
  ["Sketches about joint families. Any likeness to my aunts is intended.", "Comedy", "Vlogging"],
  ["Skincare that survives a monsoon commute.", "Beauty", "Lifestyle"],
  ["Carnatic violin meets lo-fi. A new loop every Friday.", "Music", "Art"],
  ["Making a rented 1BHK feel like home, without drilling.", "Home Decor", "DIY"],
  ["Millet recipes from my grandmother's notebook.", "Foodie", "Health"],
  ["Weekend treks, budget gear and very early sunrises.", "Adventure", "Travel"],
] as const;

const MENTOR: Partial<Input> = {
  bio: "Food and travel creator for eight years. I help new creators find their format and price their first brand deal.",
  city: "Chennai",
  languages: ["English", "Tamil", "Hindi"],
  categories: ["Foodie", "Travel", "Education"],
  instagram: { link: "@sabo.demo.meera", followers: "2.4 lakh" },
  youtube: { link: "@sabo.demo.meera", followers: "86k" },
};

const CREATOR: Partial<Input> = {
  bio: "I photograph small towns and the breakfasts they wake up to.\nReels every Tuesday and Saturday.",
  city: "Jaipur",
  languages: ["English", "Hindi"],
  categories: ["Photography", "Travel", "Foodie"],
  instagram: { link: "@sabo.demo.aditi", followers: "48k" },
};

const MOST_PICTURES = 20;

export async function seedProfiles(demo: Demo): Promise<void> {
  const { admin, mentor, creator, members } = demo;
  demo.travelTo(demo.today - 390 * DAY);

  function save(member: Viewer, details: Partial<Input>, withPicture: boolean): Promise<unknown> {
    const input = { fullName: member.name, ...details };
    return withPicture
      ? withArtwork(demo, { field: "avatar", width: 480, height: 480 }, (picture) =>
          demo.act(member, saveProfile, input, [picture]),
        )
      : demo.act(member, saveProfile, input);
  }

  await save(admin, { bio: "I look after this demo site." }, false);
  await save(mentor, MENTOR, true);
  await save(creator, CREATOR, true);
  for (const member of [mentor, creator]) await demo.act(member, openPublicPage, {});

  await demo.repeat(members.length, (index) => {
    const withPicture = index < MOST_PICTURES && index % 4 !== 3;
    return save(members[index] as Viewer, ordinaryProfile(demo, index), withPicture);
  });
}

function ordinaryProfile({ pick, random }: Demo, index: number): Partial<Input> {
  const [bio, ...categories] = NICHES[index % NICHES.length] ?? NICHES[0];
  const [city, language] = pick(PLACES);
  // From a few hundred to a few million, with most at the low end.
  const followers = Number((300 * 10 ** (4.4 * random() ** 1.8)).toPrecision(2));

  return {
    bio,
    city,
    languages: ["English", language],
    categories: [...categories, pick(CATEGORIES)],
    instagram: { link: `@sabo.demo.member${index + 1}`, followers: String(followers) },
  };
}
