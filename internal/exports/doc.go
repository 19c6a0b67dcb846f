// Package exports holds, in testdata, what each public package has promised to
// its importers, and the test that holds the code to it.
package exports
