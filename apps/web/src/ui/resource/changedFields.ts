/** What a form has changed. Sending the rest back would undo what happened while it was open, such as a payment. */
export const changedFields = (values: object, initial: object): object =>
  Object.fromEntries(
    Object.entries(values).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(initial[name as keyof object]),
    ),
  );
