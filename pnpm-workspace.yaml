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
  # The benchmark's peer reads XML with it, and its later versions need a newer Node than Carom does.
  jsdom: ^26.1.0
