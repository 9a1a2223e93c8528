packages:
  - packages/*
  - packages/react/react-18
  - examples/*

engineStrict: true

allowBuilds:
  esbuild: true
  sharp: false
