import { z } from 'zod';

const choice = z.object({
  option: z.string().describe('What the customer types to choose it.'),
  title: z.string(),
});

export type Choice = z.output<typeof choice>;

/** Choices in groups, such as a menu's options and then its ways back. */
export const menuChoices = z.array(z.array(choice));

export type Menu = z.output<typeof menuChoices>;
