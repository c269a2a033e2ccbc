export const GUIDES = [
  {
    title: "Price your first brand deal",
    category: "Brand deals",
    summary: "Work out a fee from your time, your reach and the rights that the brand asks for.",
    markdown: `A fee has three parts. Quote them separately, so that a smaller budget buys less work instead of the same work for less.

## Add up the parts

| Part | What it pays for | Example |
| --- | --- | ---: |
| Making | Script, shoot and edit | ₹6,000 |
| Reach | A place on your page | ₹4,000 |
| Rights | Their ads, for 30 days | ₹3,000 |
| **Total** | | **₹13,000** |

The figures only show the method. Start from what a day of your time is worth.

## Agree on these in writing

1. What you deliver, and by when.
2. How many rounds of changes are included.
3. Where the brand may use the video, and for how long.
4. When you are paid. Half in advance is a fair thing to ask.

> A free product is a gift. It does not pay for a day's shoot.`,
  },
  {
    title: "Make a one-page media kit",
    category: "Brand deals",
    summary: "What a brand manager needs to see in the half minute that they will give it.",
    markdown: `Keep it to one page that reads well on a phone.

## What goes in

- One line on what you make, and for whom.
- Your usual views, from your last ten posts rather than your best one.
- Where your audience lives, and the languages that they watch in.
- Two pieces of work that you are proud of.
- How to reach you.

## What stays out

Leave out your rates, because they depend on the brief. Date the page and refresh it every quarter.`,
  },
  {
    title: "Light a video with one window",
    category: "Filming",
    summary: "Soft, even light for talking to the camera, with nothing to buy.",
    markdown: `## Set up

1. Face a window that has no direct sun on it, and turn a little to one side.
2. Switch off the tube light, because mixed colours look muddy.
3. Prop a white chart paper on your darker side.
4. Hold a finger on your face in the camera app to lock focus and exposure.

## If the sun is harsh

Hang a white dupatta or bedsheet over the window. The larger the lit cloth, the softer the shadows.`,
  },
  {
    title: "Record clear sound in a noisy home",
    category: "Filming",
    summary: "Fans, traffic and bare walls all matter less once the microphone is close.",
    markdown: `Distance matters more than price. A second phone, a hand's width from your mouth, beats a costly microphone across the room.

## Before you record

- [ ] Turn off the fan for the take.
- [ ] Choose the room with the most curtains and bedding.
- [ ] Clap once on camera, to line up the sound later.
- [ ] Record ten seconds and listen with earphones.

Add captions as well, since many people watch with the sound off.`,
  },
  {
    title: "A posting rhythm that you can keep",
    category: "Growth",
    summary: "Plan a month in one sitting, shoot in batches, and leave room for real life.",
    markdown: `Choose the number of posts that you could manage in your worst week.

## One month, four steps

1. **Collect** the questions that people ask in your comments.
2. **Pick** three themes, and four ideas for each.
3. **Shoot** a week's posts in one afternoon.
4. **Review** which ones people saved or shared, and make more like them.

Keep two finished posts in reserve for the week when everything goes wrong.`,
  },
  {
    title: "अपनी भाषा में दर्शक कैसे बनाएँ",
    category: "Growth",
    summary: "जिस भाषा में आप सोचते हैं, उसी में बोलिए।",
    markdown: `लोग उसी पर भरोसा करते हैं जो उनकी तरह बोलता है।

## तीन आदतें

- पहले तीन सेकंड में बताइए कि वीडियो किस बारे में है।
- हैशटैग देवनागरी और रोमन, दोनों में लिखिए।
- टिप्पणी जिस भाषा में आए, जवाब उसी में दीजिए।`,
  },
];
