import { z } from 'zod';

export const socialDetails = {
  linked: z
    .object({
      kind: z.enum(['storyMention', 'storyReply', 'post', 'image', 'video', 'audio', 'file', 'page']),
      url: z.string().describe('http or https, or empty. It stops working when the content goes.'),
    })
    .describe('What it shows or answers that is not stored here.'),
  commentId: z.string().describe('It is a public comment, which opens no reply window.'),
  privateReplyTo: z.string().describe('The id of the comment that it answers in private.'),
  afterComment: z.string().describe("On the customer's first message since a comment: that comment's text."),
  isStandby: z.boolean().describe('It came while another app held the conversation, so no bot answers it.'),
  isErased: z.boolean().describe('Its writer unsent it, and nothing of it is kept.'),
};
