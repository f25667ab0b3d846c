import { KeyRound, Layers, Palette, ScrollText, Settings, ShieldCheck, UsersRound } from 'lucide-react';
import { sections, settingsGroups, type WebModule } from '../../ui/index.ts';
import { AuditPage } from './audit/index.ts';
import { BrandingPage } from './branding/index.ts';
import { QueuesPage } from './queues/index.ts';
import { RolesPage } from './roles/index.ts';
import { loadSettingTopics, SettingsPage } from './settings/index.ts';
import { SignInPolicyPage } from './signInPolicy/index.ts';
import { storeScreens } from './stores/index.ts';
import { UsersPage } from './users/index.ts';

export const accountsModule: WebModule = {
  screens: [
    {
      path: '/queues',
      label: { pt: 'Filas', en: 'Queues', es: 'Colas' },
      icon: Layers,
      section: sections.settings,
      group: settingsGroups.service,
      order: 20,
      keywords: {
        pt: 'setor menu robô metas sla distribuição horário',
        en: 'department menu bot targets sla assignment hours',
        es: 'sector menú bot metas sla reparto horario',
      },
      permission: 'queues.manage',
      page: QueuesPage,
    },
    {
      path: '/users',
      label: { pt: 'Usuários', en: 'Users', es: 'Usuarios' },
      icon: UsersRound,
      section: sections.settings,
      group: settingsGroups.people,
      order: 10,
      keywords: {
        pt: 'atendente convite convidar senha',
        en: 'agent invitation invite password',
        es: 'agente invitación invitar contraseña',
      },
      permission: 'users.manage',
      page: UsersPage,
    },
    {
      path: '/roles',
      label: { pt: 'Perfis', en: 'Roles', es: 'Perfiles' },
      icon: KeyRound,
      section: sections.settings,
      group: settingsGroups.people,
      order: 20,
      keywords: { pt: 'permissões cargos papéis', en: 'permissions', es: 'permisos roles' },
      permission: 'roles.manage',
      page: RolesPage,
    },
    {
      path: '/sign-in-policy',
      label: { pt: 'Login', en: 'Sign-in', es: 'Inicio de sesión' },
      icon: ShieldCheck,
      section: sections.settings,
      group: settingsGroups.people,
      order: 30,
      keywords: {
        pt: 'segurança sso único google microsoft keycloak duas etapas 2fa senha',
        en: 'security sso single sign-on google microsoft keycloak two-step 2fa password',
        es: 'seguridad sso único google microsoft keycloak dos pasos 2fa contraseña',
      },
      permission: 'security.manage',
      page: SignInPolicyPage,
    },
    {
      path: '/branding',
      label: { pt: 'Marca', en: 'Branding', es: 'Marca' },
      icon: Palette,
      section: sections.settings,
      group: settingsGroups.company,
      order: 20,
      keywords: {
        pt: 'logo logotipo cor nome',
        en: 'logo colour color name',
        es: 'logo logotipo color nombre',
      },
      permission: ['settings.manage', 'platform.manage'],
      page: BrandingPage,
    },
    ...storeScreens,
    {
      path: '/audit',
      label: { pt: 'Auditoria', en: 'Audit log', es: 'Auditoría' },
      icon: ScrollText,
      section: sections.settings,
      group: settingsGroups.company,
      order: 70,
      keywords: { pt: 'log histórico', en: 'log history', es: 'registro historial' },
      permission: 'audit.read',
      page: AuditPage,
    },
    {
      path: '/settings',
      label: { pt: 'Geral', en: 'General', es: 'General' },
      icon: Settings,
      section: sections.settings,
      group: settingsGroups.company,
      order: 10,
      permission: ['settings.manage', 'platform.manage'],
      page: SettingsPage,
      loadTopics: loadSettingTopics,
    },
  ],
};
