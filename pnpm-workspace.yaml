packages:
  - packages/*
  - apps/*
  - apps/arcade/offline
  - bench
  - e2e
  - examples

overrides:
  # Workbox brings Terser. As Vite's optional peer, it would be installed for `npm start` too.
  vite>terser: "-"
