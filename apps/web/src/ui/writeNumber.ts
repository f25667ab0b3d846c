/** Brazilian numbers as people write them, and others with just their plus sign. */
export const writeNumber = (digits: string): string =>
  digits && `+${digits.replace(/^55(\d{2})(\d{4,5})(\d{4})$/, '55 ($1) $2-$3')}`;
