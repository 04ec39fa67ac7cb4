export const pupils = {
  card: "Your card",
  code: "Code on your card",
  cardHelp: "Scan its QR code, or type its 12 letters and digits.",
  enter: "Come in",
  notYou: "Not you?",
  signsOut: (name: string) =>
    `${name} is signed in on this device. Using a pupil’s card signs them out here.`,
  ownDevice: "This is my own device",
  ownDeviceHelp: "Stay signed in. Otherwise you are signed out after 30 minutes.",
  signOut: "Sign out",
  unsentTitle: "Sign out anyway?",
  unsent: "Something that you played has not reached the server yet. It will be lost.",
  tapName: "Tap your name",
  useCard: "Use my card",
  cardsOnly: "Scan your card to come in.",
  noName: "Your name isn’t here? Ask your teacher to free it.",
  lookAgain: "Show the list again",
};

export const pupilProblems = {
  unknown_card: "No card has this code. Check it, or ask your teacher for a new card.",
  name_taken: "Someone has taken this name. Ask your teacher to free it.",
  card_required: "Scan your card to come in.",
  room_locked: "Your teacher has locked this lesson.",
  room_finished: "This lesson is over.",
  not_in_class: "This lesson is for another class.",
  restricted: "This lesson is for another class.",
};
