import { describeClientError, type Endpoint, type RequestOf, type ResponseOf } from '@balcao/contracts';
import { ApiError } from './ApiError.ts';
import { currentLanguage } from './language.ts';
import { request, type RequestParts } from './request.ts';
import { accessToken, endSession, renewSession } from './session.ts';

type Parts<E extends Endpoint> = RequestOf<E> & Pick<RequestParts, keyof E & 'upload'>;
type Arguments<E extends Endpoint> = keyof Parts<E> extends never ? [] : [parts: Parts<E>];

/** Calls an endpoint of the table in contracts, as the signed-in user. Fails with an `ApiError`. */
export const call = <E extends Endpoint>(endpoint: E, ...[parts]: Arguments<E>): Promise<ResponseOf<E>> =>
  callUnchecked(endpoint, parts as RequestParts | undefined);

/** For code that serves many endpoints, and so cannot know the types of one. */
export async function callUnchecked<E extends Endpoint>(
  endpoint: E,
  parts?: RequestParts,
): Promise<ResponseOf<E>> {
  if (endpoint.access === 'public') return request(endpoint, parts);
  const token = accessToken();
  try {
    return await requestSignedIn(endpoint, parts);
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== 'ERR_SESSION_EXPIRED') throw error;
    await renewSession(token);
    return requestSignedIn(endpoint, parts);
  }
}

async function requestSignedIn<E extends Endpoint>(endpoint: E, parts?: RequestParts) {
  const token = accessToken();
  if (!token) {
    // A screen on its way out may still ask for something.
    const error = 'ERR_NOT_SIGNED_IN';
    throw new ApiError(401, { error, message: describeClientError(error, currentLanguage()) });
  }
  try {
    return await request(endpoint, parts, token);
  } catch (error) {
    // A late refusal of an older token says nothing about the present session.
    if (error instanceof ApiError && error.status === 401 && token === accessToken()) endSession(error.body);
    throw error;
  }
}
