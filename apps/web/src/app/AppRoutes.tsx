import { SINGLE_SIGN_ON_PATH } from '@balcao/contracts';
import { Stack } from '@mui/material';
import { Suspense, useEffect } from 'react';
import { Route, Routes } from 'react-router-dom';
import { restoreSession, useSession } from '../client/index.ts';
import {
  ForgotPasswordPage,
  LoginPage,
  ProviderReturnPage,
  SetupPage,
  SignUpPage,
  ToFollowedLink,
  ToSignIn,
} from '../features/accounts/auth/index.ts';
import { InvitationPage } from '../features/accounts/invitations/index.ts';
import { TwoStepRequiredPage } from '../features/accounts/twoStep/index.ts';
import { DueDateGate } from '../features/hosting/billing/index.ts';
import { StopSummaryPage } from '../features/reports/weeklySummary/index.ts';
import { ErrorState } from '../ui/index.ts';
import { DeadEnd } from './DeadEnd.tsx';
import { Forbidden } from './Forbidden.tsx';
import { homeOf, mayOpen, screens } from './screens.ts';
import { Shell } from './shell/Shell.tsx';

const RESTORE_RETRY_MS = 3000;

/** These are reached from an e-mail or a provider, by those who are signed in and by those who are not. */
const openPages = {
  '/invitation': InvitationPage,
  [SINGLE_SIGN_ON_PATH]: ProviderReturnPage,
  '/weekly-summary': StopSummaryPage,
};

export function AppRoutes() {
  const isRestoring = useSession().status === 'restoring';
  if (isRestoring) return null;
  return (
    <Routes>
      {Object.entries(openPages).map(([path, Page]) => (
        <Route
          key={path}
          path={path}
          element={
            <Suspense>
              <Page />
            </Suspense>
          }
        />
      ))}
      <Route path="*" element={<SessionRoutes />} />
    </Routes>
  );
}

function SessionRoutes() {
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
  if (session.user.needsTwoStep)
    return (
      <Suspense>
        <TwoStepRequiredPage />
      </Suspense>
    );

  return (
    <Routes>
      {['/login', '/signup', '/forgetpsw', '/setup'].map((path) => (
        <Route key={path} path={path} element={<ToFollowedLink home={homeOf(session.user)} />} />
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
