// Package speed holds the benchmarks of pairing and standings. They report CPU
// time, which other work on the machine disturbs less than elapsed time.
package speed
