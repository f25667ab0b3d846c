import { ATTEMPT_LIFE, SESSION_LIFE } from '@balcao/core';
import { parseCookie } from 'cookie';
import type { CookieOptions, Request, Response } from 'express';

const optionsFor = ({ req }: Response): CookieOptions => ({
  httpOnly: true,
  sameSite: 'strict',
  path: '/api',
  secure: req.secure,
});

const cookie = (name: string, maxAge: number) => ({
  read: (request: Request): string => parseCookie(request.get('Cookie') ?? '')[name] ?? '',
  set: (response: Response, value: string): void =>
    void response.cookie(name, value, { ...optionsFor(response), maxAge }),
  clear: (response: Response): void => void response.clearCookie(name, optionsFor(response)),
});

export const refreshCookie = cookie('jrt', SESSION_LIFE);

/** A single sign-on that is under way. */
export const attemptCookie = cookie('sso', ATTEMPT_LIFE);
