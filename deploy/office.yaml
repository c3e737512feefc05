# Lets bubblewrap make LibreOffice's sandbox, by lifting two of Docker's restrictions. Read docs/deploying.md first.
services:
  placard:
    security_opt:
      - seccomp=unconfined
      - apparmor=unconfined
