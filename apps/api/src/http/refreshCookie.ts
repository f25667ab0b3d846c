import { SESSION_LIFE } from '@balcao/core';
import { parseCookie } from 'cookie';
import type { CookieOptions, Request, Response } from 'express';

const NAME = 'jrt';

const optionsFor = ({ req }: Response): CookieOptions => ({
  httpOnly: true,
  sameSite: 'strict',
  path: '/api',
  secure: req.secure,
});

export const refreshCookie = {
  read: (request: Request): string => parseCookie(request.get('Cookie') ?? '')[NAME] ?? '',
  set: (response: Response, token: string): void =>
    void response.cookie(NAME, token, { ...optionsFor(response), maxAge: SESSION_LIFE }),
  clear: (response: Response): void => void response.clearCookie(NAME, optionsFor(response)),
};
