/** Conversations for the demo. A line that starts with > is the second member's. */
export const CHATS = {
  collab: [
    "Your Chandni Chowk reel was so good. How did you get that steam shot?",
    "> Thank you! Backlight at 7 am, and three retakes of one kulhad chai ☕",
    "Worth it. Want to do a street food collab this month?",
    "> Yes! I have been wanting to cover the Sunday breakfast places",
    "> You shoot, I eat on camera. Fair?",
    "Haha, deal. Sunday 6:30 at the metro gate?",
    "> पक्का। I will bring the spare mic",
  ],
  rates: [
    "A skincare brand has asked for one reel and two stories. What do I quote?",
    "> What is your average reach on the last ten reels?",
    "About 18k, and saves are high",
    "> Start at ₹12,000, and price usage rights separately",
    "> Ask for half in advance, in writing",
    "That is double what I was going to say. Sending it now 🙏",
  ],
  gear: [
    "Which mic do you use outdoors? Mine picks up every autorickshaw",
    "> A clip-on with a fur cover. The cover matters more than the mic",
    "Ordering one today. Do you clean it up afterwards?",
    "> Only a little. Too much and the voice sounds like a robot",
  ],
  welcome: [
    "Welcome! Tell me if anything on the site is confusing.",
    "> Thanks! Found my first collab partner here already",
    "That is what it is for. Do post how it goes.",
  ],
  captions: [
    "Do you put captions in Tamil or English?",
    "> Both. Tamil on screen, English in the description",
    "Did watch time change?",
    "> It went up. Most people watch on mute on the bus",
    "> Try it for a week and compare",
  ],
};

export const REQUESTS = [
  "Hi! I run a small travel page and loved your last post. Open to a collab in Goa next month?",
  "Hello, I edit short videos for creators. Could I show you a sample made from one of your posts?",
];
