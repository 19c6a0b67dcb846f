// Package e2e tests the real binary from outside, through its commands and its API.
package e2e
