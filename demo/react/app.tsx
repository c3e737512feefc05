import { SignageLogin, signOut, type User } from 'placard-widgets/react';
import { type ReactElement, useState, version } from 'react';
import { Fleet, type Server } from './fleet.tsx';

/** A reseller's site in React. Its own state follows the widgets' events. */
export function App(server: Server): ReactElement {
  const [user, setUser] = useState<User>();
  const [unreachable, setUnreachable] = useState(false);

  function leave(): void {
    setUnreachable(false);
    signOut().catch(() => setUnreachable(true));
  }

  return (
    <>
      <header className="masthead">
        <a href="/">
          <img src="/logo.svg" alt="Northlight" width="164" height="36" />
        </a>
        {user && (
          <button type="button" onClick={leave}>
            Sign out
          </button>
        )}
      </header>

      <main>
        {unreachable && <p role="alert">The signage server did not answer, so you may still be signed in.</p>}
        <section className="hero">
          <div>
            <p className="eyebrow">Built with React {version}</p>
            <h1>{user ? `Welcome back, ${user.first_name}.` : 'The same widgets, as React components.'}</h1>
            {!user && (
              <p className="try">
                Try <code>admin@example.com</code> with <code>Demo-pass1!</code>
              </p>
            )}
          </div>
          {/* It stays mounted, because it is the one that tells of signing in and out. */}
          <SignageLogin
            {...server}
            hidden={Boolean(user)}
            onSignedIn={({ detail }) => setUser(detail.user)}
            onSignedOut={() => setUser(undefined)}
          />
        </section>
        {user && <Fleet {...server} />}
      </main>

      <footer>Northlight is a made-up company, here to show the widgets on a reseller's own site.</footer>
    </>
  );
}
