#include "records/statistics/hunch-result-list.h"

struct _HunchResultList
{
  GObject parent_instance;

  GArray *results;
  GPtrArray *items;
};

static GType
get_item_type (GListModel *list)
{
  return HUNCH_TYPE_HISTORY_ENTRY;
}

static guint
get_n_items (GListModel *list)
{
  return hunch_result_list_get_length (HUNCH_RESULT_LIST (list));
}

static gpointer
get_item (GListModel *list, guint position)
{
  if (position >= get_n_items (list))
    return NULL;

  return hunch_history_entry_new (hunch_result_list_get (HUNCH_RESULT_LIST (list), position),
                                  position);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (HunchResultList,
                               hunch_result_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
hunch_result_list_finalize (GObject *object)
{
  HunchResultList *self = HUNCH_RESULT_LIST (object);

  g_array_unref (self->results);
  g_ptr_array_unref (self->items);

  G_OBJECT_CLASS (hunch_result_list_parent_class)->finalize (object);
}

static void
hunch_result_list_class_init (HunchResultListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hunch_result_list_finalize;
}

static void
hunch_result_list_init (HunchResultList *self)
{
}

HunchResultList *
hunch_result_list_new (GArray *results, GPtrArray *items)
{
  HunchResultList *self = g_object_new (HUNCH_TYPE_RESULT_LIST, NULL);

  self->results = g_array_ref (results);
  self->items = g_ptr_array_ref (items);
  return self;
}

guint
hunch_result_list_get_length (HunchResultList *self)
{
  return self->items->len;
}

const HunchResult *
hunch_result_list_get (HunchResultList *self, guint position)
{
  g_assert (position < self->items->len);

  return g_ptr_array_index (self->items, self->items->len - 1 - position);
}
