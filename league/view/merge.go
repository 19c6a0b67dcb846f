package view

import "time"

// Merged is what merging two people did, or undoing that.
type Merged struct {
	Person
	Store   string   `json:"store"`
	Part    Person   `json:"part" doc:"Who was made part of this person, or is their own again."`
	Effects []string `json:"effects" doc:"What changed, in sentences."`
}

// Part is someone who has been merged into another person.
type Part struct {
	Person
	At time.Time `json:"merged_at"`
}

// Duplicate is two of a store's people who may be one.
type Duplicate struct {
	Earlier Lookalike `json:"earlier"`
	Later   Lookalike `json:"later"`
}

// Duplicates are the pairs of a store's people who are likeliest to be one.
type Duplicates struct {
	Pairs []Duplicate `json:"pairs"`
}
