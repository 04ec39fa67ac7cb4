export const records = {
  time: "Time",
  beaten: "That is your best game on this board.",
  newRecord: "New record",
  yourRecord: (record: string) => `Your record: ${record}`,
};
