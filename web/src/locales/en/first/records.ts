export const records = {
  time: "Time",
  newRecord: "New record",
  yourRecord: (record: string) => `Your record: ${record}`,
};
