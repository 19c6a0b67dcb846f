// Package blossom finds a perfect matching of least cost in a general graph.
//
// It is Edmonds' primal-dual algorithm. Every unmatched vertex roots an
// alternating tree, and all trees change their duals at the same rate, so one
// number, called the time, stands for every change so far. Edges wait in a queue
// for the time at which they become tight, and an augmentation dissolves only
// the two trees that it joins.
//
// Costs are integer vectors compared in order. The algorithm only adds, compares
// and halves, and with costs doubled every half is exact in each component.
package blossom
