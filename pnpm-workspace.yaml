packages:
  - packages/*
  - bench
  - examples
  - release
  - training
