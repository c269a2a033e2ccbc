export interface SamplePost {
  body: string;
  /** Alt text for each photo. */
  photos?: string[];
  paid?: boolean;
}

const HILLS = "An illustration of hills under a low sun";

export const SAMPLE_POSTS: SamplePost[] = [
  {
    body: "Left Munnar at 4:30 to catch this. Shot on my phone, no filter, one very cold thumb. #travel #goldenhour",
    photos: [HILLS],
  },
  {
    body: "My first brand deal paid ₹3,000 and took eleven revisions. I now put two rounds in the contract and charge for the third. Write it down, friends. #creatortips #branddeals",
  },
  {
    body: "Three colour grades of the same frame for Sunday's video. Which one would you stop scrolling for? #editing #thumbnails",
    photos: [
      "The first colour grade of a hillside",
      "The second colour grade",
      "The third colour grade",
    ],
  },
  { body: "पहली बार कैमरे के सामने बोली, और बारह टेक लगे। #ग़लती से ही सीखते हैं। कल फिर कोशिश होगी। #हिंदी" },
  {
    body: "Looking for a Marathi voice artist for a six-part series on Pune's old bakeries. Paid, two weekends in the studio. Message me with a sample. #collab",
  },
  {
    body: "Spiti, day four. No signal, no plug point, and the best footage I have made all year. #travel #spiti",
    photos: [HILLS],
  },
  { body: "இன்று எங்கள் சேனலில் பாட்டியின் ரசம் செய்முறை. அளவுகள் இல்லை, எல்லாம் கண் அளவுதான்! #சமையல் #food" },
  {
    body: "What moved my watch time this month:\n1. Show the finished dish first\n2. Cut every “so, guys”\n3. Captions in two languages\n\nNothing else changed. #creatortips #reels",
  },
  {
    body: "Carried this tripod up 1,200 steps and it did not wobble once. The full review is out on Friday. #gear #travel",
    photos: [HILLS],
    paid: true,
  },
  {
    body: "Booked half an hour with @mentor about my rate card and came away with a number twice as big. The brand said yes the same evening. #branddeals",
  },
  {
    body: "Backgrounds for my monsoon animation are done. Forty more to go. #illustration #wip",
    photos: ["Layered hills at dusk", "The same hills at dawn"],
  },
  {
    body: "Bengaluru creators: photo walk in Cubbon Park this Saturday at 7. Bring any camera, phones included. Dosa afterwards. #collab #bengaluru",
  },
  {
    body: "A ₹400 clip-on mic and a cupboard full of clothes sound better than my old ₹9,000 set-up in an empty room. Treat the room first. #gear #podcast",
  },
  {
    body: "One year of posting every week, as of today. 52 videos, 3 that I am proud of, and I needed the other 49 to make them. #goldenhour",
    photos: [HILLS],
  },
  { body: "আজ কুমোরটুলিতে সারাদিন শুটিং করলাম। শিল্পীদের হাতের কাজ দেখে মন ভরে গেল। #কলকাতা #reels" },
  {
    body: "How do you all handle late payments? One agency is at day 75 and has stopped replying. #branddeals #creatortips",
  },
  {
    body: "New cover art for the podcast, with thanks to @creator for the colour advice. #podcast #illustration",
    photos: [HILLS],
  },
  {
    body: "Filmed five reels before lunch by writing all the hooks the night before. Batching is dull and it works. #reels #creatortips",
  },
];

export const SAMPLE_COMMENTS = [
  "This is lovely. What did you edit it in?",
  "Needed to hear this today.",
  "बहुत बढ़िया! ऐसे ही बनाते रहो।",
  "Saving this for my next shoot.",
  "Same thing happened to me last month.",
  "I would watch a whole video about this.",
];

export const SAMPLE_REPLIES = [
  "Thank you! I will share more next week.",
  "Glad you liked it. Message me if you want the details.",
];

const OPENINGS = [
  "Just finished",
  "Still editing",
  "Planning",
  "Finally published",
  "Reshooting",
  "Scripting",
];
const SUBJECTS = [
  "a street food series from Indore",
  "my review of three budget microphones",
  "a saree draping tutorial",
  "the Konkan railway vlog",
  "a home workout for beginners",
  "an explainer on mutual funds",
  "a cover of an old Ilaiyaraaja song",
];
const ENDINGS = [
  "Feedback is welcome.",
  "It took far longer than I thought.",
  "Who wants to work on the next one?",
  "कैसा लगा, ज़रूर बताना।",
];
const TAGS = "travel food reels editing gear collab creatortips fitness finance music".split(" ");

/** Enough different everyday posts to fill a large site. */
export function everydayPost(pick: (items: string[]) => string): string {
  return `${pick(OPENINGS)} ${pick(SUBJECTS)}. ${pick(ENDINGS)} #${pick(TAGS)}`;
}
