#include "plan/examples.h"

static void flip(example_set *set, int index) {
    set->words[index / 64] ^= (uint64_t)1 << index % 64;
}

static void flip_effect(rule_effect *effect, const example *turn, bitboard cell, int index) {
    if (cell & turn->safe) {
        flip(&effect->applies, index);
    }
    if (cell & turn->safe & ~turn->good) {
        flip(&effect->wrong, index);
    }
}

/* Enters an example in the sets, or takes it out again. */
static void flip_example(example_window *window, int index) {
    const example *turn = &window->examples[index];
    flip(&window->in_use, index);
    flip(&window->after[bit_index(turn->last_disc)], index);
    flip_effect(&window->taking_above, turn, turn->last_disc << 1, index);
    for (bitboard left = turn->safe; left; left &= left - 1) {
        flip_effect(&window->taking[bit_index(left)], turn, lowest_cell(left), index);
    }
}

int df_examples_add(example_window *window, const example *added) {
    int index = window->added++ % MAX_EXAMPLES;
    if (set_has(&window->in_use, index)) {
        flip_example(window, index);
    }
    window->examples[index] = *added;
    flip_example(window, index);
    return index;
}

static int newest_but(const example_window *window, int age) {
    return (window->added - 1 - age) % MAX_EXAMPLES;
}

rule_effect df_examples_try(const example_window *window, const plan_rule *rule) {
    rule_effect effect = rule->take == TAKE_CELL_ABOVE ? window->taking_above : (rule_effect){0};
    for (bitboard left = rule->take; left; left &= left - 1) {
        const rule_effect *taking = &window->taking[bit_index(left)];
        for (int word = 0; word < EXAMPLE_WORDS; word++) {
            effect.applies.words[word] |= taking->applies.words[word];
            effect.wrong.words[word] |= taking->wrong.words[word];
        }
    }
    example_set after = rule->after == AFTER_ANY_CELL ? window->in_use : (example_set){0};
    for (bitboard left = rule->after; left; left &= left - 1) {
        for (int word = 0; word < EXAMPLE_WORDS; word++) {
            after.words[word] |= window->after[bit_index(left)].words[word];
        }
    }
    for (int word = 0; word < EXAMPLE_WORDS; word++) {
        effect.applies.words[word] &= after.words[word];
        effect.wrong.words[word] &= after.words[word];
    }
    return effect;
}

example_set df_examples_reached(const example_window *window, const rule_list *list,
                                int *newest_broken) {
    example_set reached = {0};
    bitboard chosen[MAX_EXAMPLES];
    *newest_broken = NO_EXAMPLE;
    for (int age = example_count(window); age--;) {
        int index = newest_but(window, age);
        const example *turn = &window->examples[index];
        /* The key tells whether the parent has since made way for another example. */
        if (turn->parent == NO_EXAMPLE ||
            (set_has(&reached, turn->parent) && chosen[turn->parent] & turn->parent_move &&
             window->examples[turn->parent].key == turn->parent_key)) {
            flip(&reached, index);
            first_rule(list, turn->last_disc, turn->safe, &chosen[index]);
            *newest_broken = !chosen[index] || chosen[index] & ~turn->good ? index : *newest_broken;
        }
    }
    return reached;
}
