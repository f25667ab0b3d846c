import { Stack } from '@mui/material';
import { Suspense, useEffect } from 'react';
import { Route, Routes } from 'react-router-dom';
import { restoreSession, useSession } from '../client/index.ts';
import {
  ForgotPasswordPage,
  LoginPage,
  SetupPage,
  SignUpPage,
  ToFollowedLink,
  ToSignIn,
} from '../features/accounts/auth/index.ts';
import { DueDateGate } from '../features/hosting/billing/index.ts';
import { ErrorState } from '../ui/index.ts';
import { DeadEnd } from './DeadEnd.tsx';
import { Forbidden } from './Forbidden.tsx';
import { mayOpen, screens } from './screens.ts';
import { Shell } from './shell/Shell.tsx';

const RESTORE_RETRY_MS = 3000;

export function AppRoutes() {
  const session = useSession();
  if (session.status === 'restoring') return null;
  if (session.status === 'unreachable') return <Unreachable error={session.error} />;
  if (session.status === 'signedOut') {
    return (
      <Suspense>
        <Routes>
          <Route path="/login" element={<LoginPage notice={session.notice} />} />
          <Route path="/signup" element={<SignUpPage />} />
          <Route path="/forgetpsw" element={<ForgotPasswordPage />} />
          <Route path="/setup" element={<SetupPage />} />
          <Route path="*" element={<ToSignIn keepsLink={!session.isByChoice} />} />
        </Routes>
      </Suspense>
    );
  }
  return (
    <Routes>
      {['/login', '/signup', '/forgetpsw', '/setup'].map((path) => (
        <Route key={path} path={path} element={<ToFollowedLink />} />
      ))}
      <Route
        element={
          <DueDateGate key={session.user.id}>
            <Shell />
          </DueDateGate>
        }
      >
        {screens.flatMap((screen) =>
          Object.entries({ [screen.route ?? screen.path]: screen.page, ...screen.subpages }).map(
            ([path, Page]) => (
              <Route
                key={path}
                path={path}
                element={mayOpen(session.user, screen) ? <Page /> : <Forbidden />}
              />
            ),
          ),
        )}
        <Route path="*" element={<DeadEnd reason="notFound" />} />
      </Route>
    </Routes>
  );
}

/** The session may well be good, so nobody is signed out: keep asking. */
function Unreachable({ error }: { error: Error }) {
  useEffect(() => {
    const timer = setTimeout(() => void restoreSession(), RESTORE_RETRY_MS);
    return () => clearTimeout(timer);
  }, [error]);
  return (
    <Stack component="main" sx={{ height: '100dvh' }}>
      <ErrorState error={error} onRetry={restoreSession} />
    </Stack>
  );
}
