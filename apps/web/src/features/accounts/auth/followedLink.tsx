import { Navigate, useLocation } from 'react-router-dom';

/** Kept in the history's state, where it survives a reload and no other site can put one. */
type FollowedLink = { link?: string } | null;

export const useFollowedLink = (): FollowedLink => useLocation().state as FollowedLink;

export function ToSignIn({ keepsLink }: { keepsLink: boolean }) {
  const { pathname, search, hash } = useLocation();
  const state: FollowedLink = keepsLink && pathname !== '/' ? { link: pathname + search + hash } : null;
  return <Navigate to="/login" state={state} replace />;
}

export function ToFollowedLink({ home }: { home: string }) {
  return <Navigate to={useFollowedLink()?.link ?? home} replace />;
}
