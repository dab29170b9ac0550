#include <pthread.h>

#include "board/random.h"
#include "solver/growth.h"
#include "support/testing.h"

static table one_bucket(table_memory *memory, int width, int height) {
    geometry shape = geometry_of(width, height);
    int key_words = shape.width * shape.stride <= 64 ? 2 : MOST_KEY_WORDS;
    return (table){memory->buckets, memory->count, table_size_tag(&shape), key_words};
}

static void store(const table *into, table_key key, bounds proven, uint64_t nodes) {
    table_store(into, into->key_words, key, key_hash(key), proven, nodes);
}

static bounds probe(const table *from, table_key key) {
    return table_probe(from, from->key_words, key, key_hash(key));
}

static bool is_miss(bounds known) {
    return known.lower == -SCORE_LIMIT && known.upper == SCORE_LIMIT;
}

static void check_whole_keys(int width, int height) {
    table_memory memory;
    assert_true(df_table_reserve(&memory, 1));
    table standard = one_bucket(&memory, width, height);
    table turned = one_bucket(&memory, 6, 7);
    table_key key = {{0x0123456789ABCDEF, 0x0FEDCBA987654321, 0x0F1E2D3C4B5A6978}};
    store(&standard, key, (bounds){-3, SCORE_LIMIT}, 1);
    store(&standard, key, (bounds){-SCORE_LIMIT, 50}, 1);
    assert_int_equal(probe(&standard, key).lower, -3);
    assert_int_equal(probe(&standard, key).upper, 50);
    for (int bit = 0; bit < 64 * standard.key_words; bit++) {
        table_key other = key;
        other.words[bit / 64] ^= (uint64_t)1 << bit % 64;
        assert_true(is_miss(probe(&standard, other)));
    }
    assert_true(is_miss(probe(&turned, key)));
    store(&turned, (table_key){{1, 2}}, (bounds){0, 0}, 1);
    assert_true(is_miss(probe(&turned, key)));
    df_table_release(&memory);
}

static void test_only_the_whole_key_and_size_hit(void **unused) {
    (void)unused;
    check_whole_keys(7, 6);
    check_whole_keys(9, 7);
}

static void check_growth(int width, int height) {
    growing_table memory = {.owns_main = true};
    assert_true(df_table_reserve(&memory.main, 66 << 20));
    table view = one_bucket(&memory.main, width, height);
    assert_true(df_growth_begin(&memory, &view));
    assert_false(df_growth_step(&memory, &view, 1000));
    assert_int_equal(memory.touched, 0);
    for (uint64_t number = 1; number <= 100; number++) {
        table_key key = {{number, number, view.key_words > 2 ? number : 0}};
        store(&view, key, (bounds){(int)number % 9, 9}, number);
    }
    int stages = 1;
    while (view.count < memory.main.count) {
        uint32_t touched = memory.touched;
        stages += df_growth_step(&memory, &view, UINT64_MAX);
        assert_true((memory.touched - touched) * sizeof(bucket) <= HUGE_PAGE_BYTES);
    }
    assert_int_equal(stages, 4);
    for (uint64_t number = 1; number <= 100; number++) {
        table_key key = {{number, number, view.key_words > 2 ? number : 0}};
        assert_int_equal(probe(&view, key).lower, number % 9);
    }
    df_growth_release(&memory);
}

static void test_growth_goes_by_pages_and_keeps_the_entries(void **unused) {
    (void)unused;
    check_growth(7, 6);
    check_growth(9, 7);
}

typedef struct hammer {
    table shared;
    uint64_t seed;
    long hits;
    long wrong_hits;
} hammer;

/* The keys share their halves with each other, so a torn entry would look like a third key. */
static void *hammer_bucket(void *argument) {
    hammer *self = argument;
    for (int round = 0; round < 300000; round++) {
        int number = random_below(&self->seed, 9);
        table_key key = {{1 + number / 3, number % 3}};
        bounds known = probe(&self->shared, key);
        self->hits += !is_miss(known);
        self->wrong_hits += !is_miss(known) && (known.lower != -number || known.upper != number);
        store(&self->shared, key, (bounds){-number, number}, 1);
    }
    return NULL;
}

static void test_threads_never_see_a_torn_entry(void **unused) {
    (void)unused;
    table_memory memory;
    assert_true(df_table_reserve(&memory, 1));
    hammer hammers[4];
    pthread_t threads[COUNT_OF(hammers)];
    for (int each = 0; each < COUNT_OF(hammers); each++) {
        hammers[each] = (hammer){.shared = one_bucket(&memory, 7, 6), .seed = each};
        assert_int_equal(pthread_create(&threads[each], NULL, hammer_bucket, &hammers[each]), 0);
    }
    long hits = 0;
    for (int each = 0; each < COUNT_OF(hammers); each++) {
        pthread_join(threads[each], NULL);
        assert_int_equal(hammers[each].wrong_hits, 0);
        hits += hammers[each].hits;
    }
    assert_true(hits > 0);
    df_table_release(&memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_only_the_whole_key_and_size_hit),
        cmocka_unit_test(test_growth_goes_by_pages_and_keeps_the_entries),
        cmocka_unit_test(test_threads_never_see_a_torn_entry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
