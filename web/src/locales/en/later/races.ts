export const raceSearch = {
  pitchDetail: "You and someone near your level. Who cracks it in fewer tries?",
  lapsed: "You were away for a while, so the search has stopped.",
  find: "Find a rival",
  searching: "Looking for a rival…",
  stayHere: "Keep this page open: the race starts as soon as someone is found.",
  askingRival: "Asking your rival…",
  orSomeoneNew: "If they don’t race again, you get someone new.",
  notSearching: "No race just now",
  offline: "A race needs the server, and it can’t be reached. The search starts as soon as it can.",
  nobodyYet: "Nobody yet",
  meanwhile: "The search goes on. Or race the computer, unrated, at a level near yours.",
  raceComputer: "Race the computer",
  invitation: (link: string) => `Race me on Pegwise, right now: same code, four minutes. ${link}`,
  duelInstead: "Friend not around? Send a duel for later",
  howItGoes: "How a race goes",
  rules: [
    "You both have 4 minutes and 10 attempts for the same code. Colours can repeat.",
    "Fewer tries wins, then less time.",
    "Send your first row within 45 seconds. You then see your rival’s clues, but not their colours.",
  ],
  raceFriend: "Race a friend",
  raceFriendDetail: "Send a link, start at once",
  someoneWaits: "Someone is waiting for a race",
  friendWaits: "Your friend is ready to race",
  sendThis: "Send this link to a friend",
  sendLink: "Send the link",
  newLink: "Make a new link",
  waitingFor: (name: string) => `Waiting for ${name}…`,
  yourFriend: "your friend",
  aFriend: "A friend",
  invitedBy: (name: string) => `${name} wants to race you`,
  accept: "Let’s race",
  bothInView: (until: string) =>
    `The race starts once you both have this page open. The link works until ${until}.`,
};

export const races = {
  race: "Race",
  ratedRace: "Rated race",
  rival: "Your rival",
  versus: "vs",
  unrated: "Unrated",
  provisional: (rating: string) => `${rating}, provisional`,
  paired: (name: string, rating: string) => `Your rival: ${name}, ${rating}. Get ready.`,
  begun: "The race has begun. It lasts 4 minutes.",
  cluesAfterYourRow: "Their clues show once you have sent a row.",
  noRowYet: "No row yet.",
  firstRowWithin: "Send a row, or the race is called off:",
  firstRowSoon: "Send a row soon, or the race is called off.",
  toBeat: (name: string, tries: string, most: number) =>
    `${name} cracked it in ${tries}. To win, crack it by row ${most}.`,
  crackItToWin: (name: string) => `${name} didn’t crack it. Crack it, and you win.`,
  winUnlessCracked: (name: string, tries: string) => `You win unless ${name} cracks it within ${tries}.`,
  drawUnlessCracked: (name: string) => `It is a draw unless ${name} cracks it.`,
  resultSoon: "The result comes as soon as it is certain.",
  giveUpDetail: "You lose if your rival cracks the code, and draw if they don’t.",
  giveUpCallsOff: "The race is called off, and you wait a minute for the next.",
  stale: "No connection to the race. Trying again…",

  result: "Race result",
  calledOff: "Called off",
  byTries: (mine: string, theirs: number) => `${mine} to ${theirs}.`,
  byTime: (tries: string, mine: string, theirs: string) =>
    `${tries} each, so time decides: ${mine} to ${theirs}.`,
  seconds: (seconds: string) => `${seconds}\u00a0s`,
  onlyYouCracked: (name: string, tries: string) => `You cracked it in ${tries}, and ${name} didn’t.`,
  onlyRivalCracked: (name: string, tries: string) => `${name} cracked it in ${tries}, and you didn’t.`,
  outrun: (name: string, tries: string) => `${name} cracked it in ${tries}, which you could no longer beat.`,
  rivalOutrun: (name: string, tries: string) =>
    `You cracked it in ${tries}, which ${name} could no longer beat.`,
  neitherCracked: "Neither of you cracked the code.",
  ratingMoved: (before: string, after: string) => `Your rating goes from ${before} to ${after}.`,
  again: "Race again",
  rivalAsksAgain: (name: string) => `${name} wants to race again.`,

  isOn: "Your race is on!",
  backToRace: "Back to the race",
  hasEnded: "Your race has ended.",
  seeResult: "See the result",
  calledOffUnlessRow: (name: string) =>
    `${name} has sent no row. If none comes in time, the race is called off.`,
  change: "change",
  yourRating: "your rating",
  yourProvisionalRating: "provisional rating",
  notYours: "No race of yours is at this address. Only its two players can open a race.",
};

export const raceCalledOff = {
  you_sent_no_row: (_name: string) =>
    "You sent no row in 45 seconds, so you wait a minute for the next race.",
  rival_sent_no_row: (name: string) => `${name} sent no row in 45 seconds.`,
  you_left: (_name: string) => "You left before your first row, so you wait a minute for the next race.",
  rival_left: (name: string) => `${name} left before playing.`,
  outage: (_name: string) => "The server was down when the first rows were due.",
};

export const raceUnrated = {
  computer: "A race against the computer is unrated.",
  called_off: "Your rating stays as it was.",
  outage: "Unrated: the server was down for part of this race.",
  daily_limit: "Unrated: only a day’s first three races between the same two count.",
  removed: "Unrated: a moderator has taken this race out of the ratings.",
};

export const raceProblems = {
  race_wait:
    "Your last race was called off before you had sent a row, so you wait a minute. The search then starts by itself.",
  restricted: "A moderator has closed duels and races to you. Your notices say why.",
  unknown_invite: "This link no longer works: it is good for one race, and for 15 minutes.",
  invite_taken: "Someone else has taken this link.",
};
