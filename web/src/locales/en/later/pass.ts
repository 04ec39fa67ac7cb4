export const pass = {
  pass: "The Pass",
  needed: "This needs the Pass",
  none: "You don’t have the Pass",
  until: (end: string) => `You have the Pass until ${end}`,
  forGood: "You have the Pass for good",
  gives: "What the Pass gives",
  benefits: [
    "The Daily challenge and its streak",
    "Custom games, with your own rules",
    "Duels: online, on one device or against the computer",
    "Races",
    "Hosting a room",
    "Leaderboards",
  ],
  shop: "Get the Pass",
  askHost: "Ask the person who hosts this game for a voucher.",
  voucher: "Voucher code",
  addsUp: "Its days add to those that you have left.",
  redeem: "Use the voucher",
  guestAdvice: "A guest’s Pass stays in this browser. An account takes it to all your devices.",
  accountLink: "Create an account or sign in",
};

export const passProblems = {
  unknown_voucher: "No voucher has this code. Check it for a typing mistake.",
  voucher_used: "This voucher has already been used.",
  pass_for_good: "You have the Pass for good, so this voucher stays unused.",
};
