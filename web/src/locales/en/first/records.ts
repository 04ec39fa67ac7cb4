export const records = {
  beaten: "That is your best game on this board.",
  time: "time",
  newRecord: "tries: new record",
  yourRecord: "tries: your record",
  clock: "Time",
};
